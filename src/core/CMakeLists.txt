tercet_add_layer(core
    SOURCES
        Random.cpp Random.h
)
