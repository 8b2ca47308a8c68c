tercet_add_layer(proximity
    SOURCES
        Board.cpp Board.h
        BoardCode.cpp BoardCode.h
        BoardGame.cpp BoardGame.h
        Chase.cpp Chase.h
        ChaseCoach.cpp ChaseCoach.h
        Deal.cpp Deal.h
        Journey.cpp Journey.h
        Lightest.cpp Lightest.h
        Solver.cpp Solver.h
    USES tercet_core
)
