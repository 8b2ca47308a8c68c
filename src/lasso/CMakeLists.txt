tercet_add_layer(lasso
    SOURCES
        Geometry.cpp Geometry.h
        Gesture.cpp Gesture.h
        RestingPlaces.cpp RestingPlaces.h
        Selection.cpp Selection.h
        World.cpp World.h
    USES tercet_core
)
