tercet_add_game(Words)

if(NOT TERCET_RULES_ONLY)
    set(CMAKE_AUTOMOC OFF)
    tercet_add_data(tercet_words_formats word_lists FILES words/en/* words/fr/*)
endif()
