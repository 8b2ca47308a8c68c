# Project Nayuki's QR Code generator: the system's if it has one, and else built from its source,
# which is one file of plain C++. That is the way for Android, Windows and macOS.
find_path(QRCODEGEN_INCLUDE qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp)
find_library(QRCODEGEN_LIBRARY NAMES libqrcodegencpp.a qrcodegencpp)
if(QRCODEGEN_INCLUDE AND QRCODEGEN_LIBRARY AND NOT FETCHCONTENT_SOURCE_DIR_QRCODEGEN)
    add_library(qrcodegen INTERFACE)
    target_link_libraries(qrcodegen INTERFACE ${QRCODEGEN_LIBRARY})
    target_include_directories(qrcodegen SYSTEM INTERFACE ${QRCODEGEN_INCLUDE})
else()
    include(FetchContent)
    FetchContent_Declare(qrcodegen
        GIT_REPOSITORY https://github.com/nayuki/QR-Code-generator.git GIT_TAG v1.8.0 GIT_SHALLOW ON)
    FetchContent_MakeAvailable(qrcodegen)
    add_library(qrcodegen STATIC ${qrcodegen_SOURCE_DIR}/cpp/qrcodegen.cpp)
    set_target_properties(qrcodegen PROPERTIES COMPILE_OPTIONS "" AUTOMOC OFF AUTOUIC OFF)
    target_include_directories(qrcodegen SYSTEM PUBLIC ${qrcodegen_SOURCE_DIR}/cpp)
endif()

tercet_add_layer(drawing . Qt6::Quick Qt6::Svg qrcodegen)
tercet_add_models(drawing Drawing)

set(CMAKE_AUTOMOC OFF)
# Uncompressed, a font is used where it lies and costs nothing to unpack at start-up.
tercet_add_data(tercet_drawing artwork FILES fonts/*.ttf icons/*.svg OPTIONS --no-compress)
