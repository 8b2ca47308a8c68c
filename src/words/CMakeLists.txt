tercet_add_layer(words
    SOURCES
        Draft.cpp Draft.h
        HardMode.cpp HardMode.h
        Marks.cpp Marks.h
        Puzzle.cpp Puzzle.h
        Round.cpp Round.h
        Vocabulary.cpp Vocabulary.h
        Word.h
    USES tercet_core
)
