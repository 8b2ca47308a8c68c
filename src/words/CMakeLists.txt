tercet_add_game(Words)

if(NOT TERCET_RULES_ONLY)
    set(CMAKE_AUTOMOC OFF)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB lists CONFIGURE_DEPENDS ${base}/words/en/* ${base}/words/fr/*)
    qt_add_resources(tercet_words_formats word_lists PREFIX / BASE ${base} FILES ${lists})
endif()
