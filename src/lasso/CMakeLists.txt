tercet_add_layer(lasso
    SOURCES
        Bot.cpp Bot.h
        Drill.cpp Drill.h
        Geometry.cpp Geometry.h
        Gesture.cpp Gesture.h
        Map.cpp Map.h
        Match.cpp Match.h
        RestingPlaces.cpp RestingPlaces.h
        Scene.h
        Selection.cpp Selection.h
        Skirmish.cpp Skirmish.h
        World.cpp World.h
    USES tercet_core
)
