tercet_add_layer(words
    SOURCES
        Draft.cpp Draft.h
        GuessSearch.cpp GuessSearch.h
        HardMode.cpp HardMode.h
        Marks.cpp Marks.h
        PatternTable.cpp PatternTable.h
        Puzzle.cpp Puzzle.h
        Round.cpp Round.h
        Shortlist.cpp Shortlist.h
        Vocabulary.cpp Vocabulary.h
        Word.h
        WordCoach.cpp WordCoach.h
    USES tercet_core
)
