tercet_add_layer(core
    SOURCES
        Day.h
        GameCode.cpp GameCode.h
        Random.cpp Random.h
        Result.cpp Result.h
        Statistics.cpp Statistics.h
)
