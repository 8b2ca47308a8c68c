#pragma once

#include <QTest>

#include <functional>
#include <map>

/// The test classes of this program, by name. A folder's tests are built as one program, because
/// most of a test's build time goes to reading Qt's headers.
inline auto &testClasses() noexcept
{
    static std::map<QByteArray, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

template <typename Test>
bool addTestClass(const char *name) noexcept
{
    return testClasses().emplace(name, [] { return std::make_unique<Test>(); }).second;
}

/// Takes the place of QTEST_MAIN.
#define TERCET_TEST(Class) const bool has##Class = addTestClass<Class>(#Class);
