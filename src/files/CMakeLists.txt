tercet_add_layer(files
    SOURCES
        Folding.cpp Folding.h
        JsonFile.cpp JsonFile.h
        ShippedWords.cpp ShippedWords.h
    USES tercet_proximity tercet_words tercet_lasso Qt6::Core
)
