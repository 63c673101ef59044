#include "app/store/scores/Layout.h"

#include <array>

namespace quarters {

namespace {

// Replays lie apart from the entries, so that listing a table reads few pages. Ids are never used
// again, so a window that still shows a deleted entry cannot change another one in its place.
constexpr std::array layoutStatements{
    R"(CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        preset TEXT NOT NULL,
        rules TEXT NOT NULL,
        ranking INTEGER NOT NULL CHECK (ranking BETWEEN 0 AND 2),
        UNIQUE (game, fingerprint)))",
    R"(CREATE TABLE replays (
        id INTEGER PRIMARY KEY,
        identity BLOB NOT NULL UNIQUE,
        file BLOB NOT NULL))",
    R"(CREATE TABLE entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        company INTEGER NOT NULL CHECK (company BETWEEN 0 AND 3),
        merit INTEGER NOT NULL,
        replay INTEGER NOT NULL REFERENCES replays,
        seat INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 1),
        name TEXT NOT NULL,
        computer TEXT NOT NULL,
        opponent_name TEXT NOT NULL,
        opponent_computer TEXT NOT NULL,
        score INTEGER NOT NULL,
        level INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        outcome INTEGER NOT NULL CHECK (outcome BETWEEN 0 AND 3),
        played_at INTEGER NOT NULL,
        UNIQUE (replay, seat)))",    "CREATE INDEX ranking ON entries (rule_set, company, merit DESC)",
    R"(CREATE TABLE kept_games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        holder TEXT NOT NULL,
        kept_at INTEGER NOT NULL,
        name_1 TEXT NOT NULL,
        name_2 TEXT NOT NULL,
        score_1 INTEGER NOT NULL,
        score_2 INTEGER NOT NULL,
        level INTEGER NOT NULL,
        file BLOB NOT NULL))",
};

} // namespace

void createLayout(sql::Connection& database)
{
    database.beginWriting();
    for (const char* statement : layoutStatements)
        database.run(statement);
    database.run(QString("PRAGMA user_version = %1").arg(scoresFormatVersion));
    database.commit();
}

void checkIntegrity(sql::Connection& database)
{
    if (const QString verdict = database.value("PRAGMA integrity_check(1)").toString(); verdict != u"ok")
        throw sql::Error(verdict, true);
    database.run("SELECT 1 FROM rule_sets, replays, entries, kept_games LIMIT 0");
}

} // namespace quarters
