tercet_add_layer(proximity
    SOURCES
        Board.cpp Board.h
        BoardCode.cpp BoardCode.h
        BoardGame.cpp BoardGame.h
        Deal.cpp Deal.h
    USES tercet_core
)
