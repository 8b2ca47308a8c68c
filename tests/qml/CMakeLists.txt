add_executable(tst_views main.cpp Harness.cpp Harness.h)
target_include_directories(tst_views PRIVATE ../support)
target_link_libraries(tst_views PRIVATE tercet_ui Qt6::QuickTest)

file(GLOB cases CONFIGURE_DEPENDS tst_*.qml)
foreach(case IN LISTS cases)
    string(REGEX REPLACE ".*/tst_(.*)\\.qml" "qml/\\1" name ${case})
    add_test(NAME ${name} COMMAND tst_views -input ${case})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
endforeach()

# The offscreen platform draws in software, so the GPU path gets a private X server. Mesa's
# driver leaks once it is unloaded, where no suppression can name it.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    add_test(NAME qml/Drawing-gpu COMMAND ${XVFB_RUN} -a -s "-screen 0 1280x1024x24"
        $<TARGET_FILE:tst_views> -input ${CMAKE_CURRENT_SOURCE_DIR}/tst_Drawing.qml)
    set_tests_properties(qml/Drawing-gpu PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=xcb;QT_QUICK_BACKEND=rhi;QSG_RHI_BACKEND=opengl;ASAN_OPTIONS=detect_leaks=0")
endif()
