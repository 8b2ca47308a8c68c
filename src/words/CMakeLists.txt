tercet_add_layer(words
    SOURCES
        Marks.cpp Marks.h
        Round.cpp Round.h
        Vocabulary.cpp Vocabulary.h
        Word.h
    USES tercet_core
)
