tercet_add_layer(files
    SOURCES
        Backup.cpp Backup.h
        BoardText.cpp BoardText.h
        DataFolder.cpp DataFolder.h
        Dates.h
        Document.cpp Document.h
        Fields.cpp Fields.h
        FolderLock.cpp FolderLock.h
        Folding.cpp Folding.h
        Languages.cpp Languages.h
        ListLayout.cpp ListLayout.h
        MatchRecord.cpp MatchRecord.h
        OwnList.cpp OwnList.h
        Puzzles.cpp Puzzles.h
        Replay.cpp Replay.h
        ResultFile.cpp ResultFile.h
        SavedGame.cpp SavedGame.h
        Shelf.cpp Shelf.h
        ShippedWords.cpp ShippedWords.h
        TextDecoding.cpp TextDecoding.h
        WordListReader.cpp WordListReader.h
    USES tercet_proximity tercet_words tercet_lasso Qt6::Core
)
