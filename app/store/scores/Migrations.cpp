#include "app/store/scores/Migrations.h"

#include "app/store/scores/RowChecksums.h"
#include "editor/shared/text/Translated.h"

#include <array>

namespace quarters {

namespace {

// For a new version, append a step: statements with semicolons between them. A released one never changes.
constexpr std::array steps{
    // 1. Replays lie apart from the entries, so that listing a table reads few pages. Ids are never used
    // again, so a window that still shows a deleted entry cannot change another one in its place.
    R"(CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        preset TEXT NOT NULL,
        rules TEXT NOT NULL,
        ranking INTEGER NOT NULL CHECK (ranking BETWEEN 0 AND 2),
        UNIQUE (game, fingerprint));
    CREATE TABLE replays (
        id INTEGER PRIMARY KEY,
        identity BLOB NOT NULL UNIQUE,
        file BLOB NOT NULL);
    CREATE TABLE entries (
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
        UNIQUE (replay, seat));
    CREATE INDEX ranking ON entries (rule_set, company, merit DESC);
    CREATE TABLE kept_games (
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

    // 2. Allows more than two seats and a fourth `ranking`. SQLite cannot change a CHECK, so both tables are
    // made again, and `entries` keeps its counter of ids. `undated` lists imports that had no date of play.
    R"(ALTER TABLE entries RENAME TO old_entries;
    ALTER TABLE rule_sets RENAME TO old_rule_sets;
    CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        preset TEXT NOT NULL,
        rules TEXT NOT NULL,
        ranking INTEGER NOT NULL CHECK (ranking BETWEEN 0 AND 3),
        UNIQUE (game, fingerprint));
    INSERT INTO rule_sets SELECT * FROM old_rule_sets;
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        company INTEGER NOT NULL CHECK (company BETWEEN 0 AND 3),
        merit INTEGER NOT NULL,
        replay INTEGER NOT NULL REFERENCES replays,
        seat INTEGER NOT NULL CHECK (seat BETWEEN 0 AND seats - 1),
        name TEXT NOT NULL,
        computer TEXT NOT NULL,
        opponent_name TEXT NOT NULL,
        opponent_computer TEXT NOT NULL,
        score INTEGER NOT NULL,
        level INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        outcome INTEGER NOT NULL CHECK (outcome BETWEEN 0 AND 3),
        played_at INTEGER NOT NULL,
        opponent_seat INTEGER,
        place INTEGER NOT NULL,
        seats INTEGER NOT NULL,
        UNIQUE (replay, seat));
    UPDATE sqlite_sequence SET name = 'entries' WHERE name = 'old_entries';
    INSERT INTO entries SELECT *, (SELECT 1 - seat FROM rule_sets WHERE id = rule_set AND ranking = 2), 1,
        coalesce((SELECT json_array_length(CAST(file AS TEXT), '$.seats') FROM replays
                  WHERE id = replay AND json_valid(CAST(file AS TEXT))),
                 (SELECT max(seat) + 1 FROM old_entries WHERE replay = this.replay))
        FROM old_entries AS this;
    UPDATE entries AS this SET place = 2 WHERE seats = 2 AND (outcome = 2 OR outcome = 0
        AND score < (SELECT max(score) FROM old_entries WHERE replay = this.replay));
    DROP TABLE old_entries;
    DROP TABLE old_rule_sets;
    CREATE INDEX ranking ON entries (rule_set, company, merit DESC);
    CREATE TABLE undated (entry INTEGER PRIMARY KEY REFERENCES entries);
    ALTER TABLE kept_games ADD COLUMN players TEXT NOT NULL DEFAULT '[]';
    UPDATE kept_games SET players = json_array(json_object('name', name_1, 'score', score_1, 'rank', 0),
                                               json_object('name', name_2, 'score', score_2, 'rank', 0)))",

    // 3. Results and kept games get an owner and the day on which they were begun, and a match can be broken
    // off. Every win in the first seat used to count for everybody, so the first profile gets that seat.
    // `players` has had the names and scores of kept games since version 2, so their own columns go. Puzzles
    // are ranked by `moves`, and `ranking` is made again to allow that.
    R"(ALTER TABLE kept_games DROP COLUMN name_1;
    ALTER TABLE kept_games DROP COLUMN name_2;
    ALTER TABLE kept_games DROP COLUMN score_1;
    ALTER TABLE kept_games DROP COLUMN score_2;
    ALTER TABLE kept_games ADD COLUMN begun_on TEXT NOT NULL DEFAULT '';
    UPDATE kept_games SET begun_on = coalesce(date(kept_at / 1000, 'unixepoch', 'localtime'), '');
    UPDATE kept_games SET players = json_set(players, '$[0].owner', 'first') WHERE json_valid(players);
    ALTER TABLE entries ADD COLUMN owner TEXT NOT NULL DEFAULT '';
    ALTER TABLE entries ADD COLUMN begun_on TEXT NOT NULL DEFAULT '';
    ALTER TABLE entries ADD COLUMN broken_off INTEGER NOT NULL DEFAULT 0 CHECK (broken_off BETWEEN 0 AND 2);
    ALTER TABLE entries ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE rule_sets RENAME COLUMN ranking TO old_ranking;
    ALTER TABLE rule_sets ADD COLUMN ranking INTEGER NOT NULL DEFAULT 0 CHECK (ranking BETWEEN 0 AND 4);
    UPDATE rule_sets SET ranking = old_ranking;
    ALTER TABLE rule_sets DROP COLUMN old_ranking;
    UPDATE entries SET owner = iif(seat = 0 AND computer = '', 'first', ''),
        begun_on = coalesce(date(played_at, 'unixepoch', 'localtime'), ''))",

    // 4. Rows get a checksum, and an entry says whether it had hints. A game of any length now has its
    // replay, so an empty one is damage, and those
    // that were left out before are marked.
    R"(ALTER TABLE rule_sets ADD COLUMN checksum INTEGER;
    ALTER TABLE entries ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0 CHECK (hinted BETWEEN 0 AND 1);
    ALTER TABLE entries ADD COLUMN checksum INTEGER;
    ALTER TABLE kept_games ADD COLUMN checksum INTEGER;
    UPDATE replays SET file = CAST('too long' AS BLOB) WHERE length(file) = 0)",
};

} // namespace

const int scoresFormatVersion = steps.size();

void migrateAndCommit(sql::Connection& database)
{
    int version = database.value("PRAGMA user_version").toInt();
    try {
        while (version < scoresFormatVersion) {
            for (const QString& statement : QString(steps.at(version++)).split(';'))
                database.run(statement);
        }
        addMissingChecksums(database);
        database.run(QString("PRAGMA user_version = %1").arg(version));
        database.commit();
    } catch (const sql::Error& error) {
        const Text cause = phrase("Scores", "the step to version %1 of its format failed: %2");
        throw sql::Error(translated(cause.arg(version).arg(error.what())), false);
    }
}

void checkIntegrity(sql::Connection& database)
{
    if (const QString verdict = database.value("PRAGMA integrity_check(1)").toString(); verdict != u"ok")
        throw sql::Error(verdict, true);
    database.run("SELECT 1 FROM rule_sets, replays, entries, kept_games LIMIT 0");
}

} // namespace quarters
