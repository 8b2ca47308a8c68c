find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

# Tests are not what is measured, and unoptimised they build three times as fast.
if(NOT MSVC)
    set(test_options -O0)
endif()

set(test_environment
    QT_QPA_PLATFORM=offscreen
    QT_QUICK_BACKEND=software
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0
)

# tercet_add_test(proximity/Board LIBRARY...) builds and runs proximity/tst_Board.cpp.
function(tercet_add_test path)
    get_filename_component(folder ${path} DIRECTORY)
    get_filename_component(name ${path} NAME)
    add_executable(tst_${name} ${folder}/tst_${name}.cpp)
    target_include_directories(tst_${name} PRIVATE support)
    target_compile_options(tst_${name} PRIVATE ${test_options})
    target_link_libraries(tst_${name} PRIVATE Qt6::Test ${ARGN})
    add_test(NAME ${path} COMMAND tst_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${path} PROPERTIES ENVIRONMENT "${test_environment}")
endfunction()

set(rules tercet_proximity_rules tercet_words_rules tercet_lasso_rules)
tercet_add_test(core/Random tercet_core)
tercet_add_test(core/GameCode ${rules})
tercet_add_test(core/ReleasedPuzzles ${rules})
tercet_add_test(core/Statistics tercet_core)
tercet_add_test(proximity/Board tercet_proximity_rules)
tercet_add_test(proximity/Solver tercet_proximity_formats)
tercet_add_test(proximity/Teaching tercet_proximity_rules)
tercet_add_test(words/Round tercet_words_rules)
tercet_add_test(words/Coach tercet_words_formats)
tercet_add_test(words/ShippedWords tercet_words_formats)
tercet_add_test(words/WordListReader tercet_words_formats)
tercet_add_test(lasso/Sandbox tercet_lasso_rules)
tercet_add_test(lasso/Match tercet_lasso_formats)
foreach(path proximity/GridModel words/GuessModel words/WordLists lasso/UnitModel shell/Backups
             shell/Dailies shell/Language shell/Modes shell/Session storage/DataFolder
             storage/ReleasedFormats programs/Kill)
    tercet_add_test(${path} tercet_games)
endforeach()

foreach(name Launch Cli WordsCli Released)
    tercet_add_test(programs/${name} tercet_storage)
    target_compile_definitions(tst_${name} PRIVATE
        TERCET_APP="$<TARGET_FILE:tercet>" TERCET_CLI="$<TARGET_FILE:tercet-cli>")
    add_dependencies(tst_${name} tercet tercet-cli)
endforeach()

# Whatever this machine has installed, an empty variable is named as missing.
if(UNIX)
    add_test(NAME programs/AndroidNeeds COMMAND ${PROJECT_SOURCE_DIR}/scripts/package --android)
    set_tests_properties(programs/AndroidNeeds PROPERTIES
        ENVIRONMENT "QT_ANDROID_ROOT=;ANDROID_NDK_ROOT=${CMAKE_CURRENT_SOURCE_DIR}"
        PASS_REGULAR_EXPRESSION "QT_ANDROID_ROOT is not set.*android.toolchain.cmake does not exist")
endif()

add_subdirectory(portable)
add_subdirectory(qml)
add_subdirectory(fuzz)
add_subdirectory(bench)
