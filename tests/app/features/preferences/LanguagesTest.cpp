#include "app/services/Languages.h"

#include "editor/shared/text/Translated.h"
#include "tests/support/qt/TestMain.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTest>

using namespace quarters;

class LanguagesTest : public QObject {
    Q_OBJECT

    static QString cancelButton()
    {
        return QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().remove(u'&');
    }

private slots:
    void eachLanguageIsOfferedInItsOwnWords()
    {
        QStringList names;
        for (const char* code : {"de", "en", "es", "fr"}) {
            QVERIFY(Languages::codes().contains(code));
            names << Languages::nameOf(code);
        }
        QCOMPARE(names.join(u' '), "Deutsch English Español Français");
    }

    void theSystemsFirstKnownLanguageWins()
    {
        QCOMPARE(Languages::firstKnown({"tlh", "fr-CA", "de"}), "fr");
        QCOMPARE(Languages::firstKnown({"en-GB", "de"}), "en");
        QCOMPARE(Languages::firstKnown({"es-Latn-419"}), "es");
        QCOMPARE(Languages::firstKnown({"C"}), "en");
    }

    void qtsButtonsAndNumbersFollowAndGoBack()
    {
        Languages languages;
        languages.apply("de");
        QCOMPARE(cancelButton(), "Abbrechen");
        QCOMPARE(translated(Text::number(123'456, 1)), "12.345,6");
        languages.apply("no such language");
        QCOMPARE(cancelButton(), "Cancel");
        QCOMPARE(QLocale(), QLocale::system());
    }
};

QUARTERS_TEST(LanguagesTest)
#include "LanguagesTest.moc"
