#include "app/store/cups/CupStore.h"

#include "app/store/cups/CupTexts.h"
#include "app/store/files/Files.h"
#include "gamecore/game/Seats.h"
#include "gamecore/party/Sides.h"
#include "gamecore/rules/Validation.h"
#include "tests/support/LanGame.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class CupStoreTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetUserData(); }

    void eachShippedLevelHasLogicAndTakesEveryPartyThatItsGameCanSeat()
    {
        const std::vector<party::Cup> cups = builtInCups(catalog());
        QCOMPARE(cups.size(), 2);
        for (const party::Cup& cup : cups) {
            for (const auto& [game, preset] : cup.levels) {
                QVERIFY2(preset.rules.at("logic") != game->rules.defaults().at("logic"), preset.name.c_str());
                for (int seats = 2; seats <= mostSeats(*game); ++seats) {
                    Setup setup = Setup::of(*game, withSeats(*game, preset.rules, seats), 1);
                    std::vector<party::Entrant> seated(seats, {.team = 1});
                    seated.back().team = 2;
                    formSides(setup, seated);
                    QVERIFY2(setup.format().seats == seats && setup.format().teams.exist() == hasTeams(*game)
                                 && warningsAbout(game->rules, setup.rules).empty(),
                             preset.name.c_str());
                }
            }
        }
    }

    void aCupThatCannotBeReadIsNamedAndHidesNoOther()
    {
        const party::Cup cup{"Mine", {}, {party::Cup::Level::of(briefBlockade())}, {{.name = "Ann"}}};
        keepCup(newCupPath(), cup);
        writeFileAtomically(dataFolder() + "/cups/broken.json", "{\"type\":");
        Problems problems;
        const std::vector<KeptCup> kept = keptCups(catalog(), problems);
        QVERIFY(kept.size() == 1 && kept.front().cup == cup);
        QVERIFY(problems.at(0).message.english().find("broken.json") != std::string::npos);
    }

    void namesStayTextInTheExportedTable()
    {
        const party::CupTable table{.levels = {"=A1", "Two"}, .rows = {{1, {"@Ann", "Bob"}, 2, {}, {10}}}};
        QCOMPARE(cupCsv(table),
                 "\xef\xbb\xbfplace,team,names,points,'=A1,Two\r\n1,2,\"'@Ann, Bob\",10,10,\r\n");
    }
};

QUARTERS_TEST(CupStoreTest)

} // namespace quarters::test

#include "CupStoreTest.moc"
