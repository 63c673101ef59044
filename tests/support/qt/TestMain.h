// Lets the Qt Test classes of one folder share a program: `test_app_play GameLoopTest [function]`.
//
// Before a test runs, the program has no display, no sound device, data and settings folders of its
// own, and QUARTERS_BIND=127.0.0.1, which keeps all LAN code on loopback. Its font, theme, scale, locale
// and time zone are the same on every machine. Child processes inherit all this.
#pragma once

#include <QObject>
#include <QString>
#include <QStringList>

namespace quarters::test {

bool registerTestClass(const QMetaObject& type, QObject* (*create)()) noexcept;

/// Empties the data and settings folders, as for a new user.
void forgetUserData();
/// The same, but with each game's default rules and options chosen in place of the recommended ones.
void startWithReleasedDefaults();

/// The path of quarters or quarters-cli.
QString programPath(const QString& name);

struct CliResult {
    int status = -1;
    QString output;
    QString errors;
};

CliResult runCli(const QStringList& arguments, const QByteArray& standardInput = {});

} // namespace quarters::test

/// Goes after the class, whose file has the same name.
#define QUARTERS_TEST(Class)                                                                                 \
    const bool registered##Class = quarters::test::registerTestClass(                                        \
        Class::staticMetaObject, []() -> QObject* { return new (Class); });
