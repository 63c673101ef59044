#include "app/services/Languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace quarters {

namespace {

constexpr QLatin1StringView translationsFolder(":/translations");

void installFrom(QTranslator& translator, const QString& file, const QString& folder)
{
    QCoreApplication::removeTranslator(&translator);
    if (translator.load(file, folder))
        QCoreApplication::installTranslator(&translator);
}

} // namespace

void Languages::apply(const QString& code)
{
    const QLocale system = QLocale::system();
    const bool isChosen = codes().contains(code);
    const QString language = isChosen ? code : firstKnown(system.uiLanguages());
    // Someone in Switzerland who chooses German keeps Swiss numbers.
    QLocale::setDefault(isChosen && QLocale(code).language() != system.language() ? QLocale(code) : system);
    installFrom(m_qt, "qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installFrom(m_ours, "quarters_" + language, translationsFolder);
}

QStringList Languages::codes()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(translationsFolder).entryInfoList(QDir::Files, QDir::Name))
        codes << file.baseName().section(u'_', 1);
    return codes;
}

QString Languages::nameOf(const QString& code)
{
    // Qt's names for these two carry a country: "American English", "español de España".
    if (code == u"en")
        return QStringLiteral("English");
    if (code == u"es")
        return QStringLiteral("Español");
    const QLocale locale(code);
    const QString name = locale.nativeLanguageName();
    return locale.toUpper(name.left(1)) + name.mid(1);
}

QString Languages::firstKnown(const QStringList& preferred)
{
    const QStringList known = codes();
    for (QString code : preferred) {
        code.replace(u'-', u'_');
        for (const QString& candidate : {code, code.section(u'_', 0, 0)}) {
            if (known.contains(candidate))
                return candidate;
        }
    }
    return QStringLiteral("en");
}

} // namespace quarters
