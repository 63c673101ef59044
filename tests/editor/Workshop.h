// A level that is built from parts as a user would build it, and then played.
#pragma once

#include "app/store/presets/BuiltInParts.h"
#include "editor/parts/PartsPalette.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/Catalog.h"
#include "tests/editor/PlainArt.h"
#include "tests/support/LogicLevels.h"

namespace quarters::test {

class Workshop {
public:
    explicit Workshop(const GameDefinition& definition, int start = 0) : game(definition)
    {
        document.open(templatesFor(game).at(start).rules);
        QObject::connect(&palette, &PartsPalette::noted, [this](const QString& text) { note = text; });
        QObject::connect(&cursor, &LevelCursor::paintingWanted,
                         [this](const std::vector<PaintingStep>& steps) { strokes = steps; });
    }

    explicit Workshop(const char* id, int start = 0) : Workshop(findGame(catalog(), id), start) {}

    /// Changes rules as on the command line.
    void set(const std::vector<std::string>& changes)
    {
        const RuleValues changed = setupOf(game, changes).rules;
        RuleValues values;
        for (const std::string& change : changes) {
            const std::string key = change.substr(0, change.find('='));
            values[key] = changed.at(key);
        }
        document.setSome(values);
    }

    /// Picks a part by its name in the palette.
    void choose(const std::string& name)
    {
        strokes.clear();
        note.clear();
        emit palette.picked(
            palette.row(palette.findItems(QString::fromStdString(name), Qt::MatchExactly).at(0)));
    }

    /// Picks a part, and paints one cell for each stroke that it asks for.
    void place(const std::string& name, const Cells& cells)
    {
        choose(name);
        for (std::size_t stroke = 0; stroke < cells.size(); ++stroke)
            paint(strokes.at(std::min(stroke, strokes.size() - 1)).kind, cells[stroke]);
    }

    /// In the cursor's layer, or else in one that is there at the start.
    void paint(const std::string& kind, Cell cell)
    {
        const Schema& schema = game.rules;
        RuleValues values = document.values();
        const std::string name = cursor.layer().empty() ? "painted" : cursor.layer();
        if (findNamed(schema, values, NameOf::Layer, name) == nullptr)
            addNamed(schema, values, NameOf::Layer, name);
        Record& layer = *findNamed(schema, values, NameOf::Layer, name);
        const Anchor anchor = document.board()->vocabulary->anchor;
        CellGrid rows = valueOr(layer, "rows", CellGrid()).resized(size().x, size().y, anchor);
        rows.set(cell, ensureSymbol(schema, values, kind));
        layer.fields["rows"] = rows.cropped(anchor);
        document.setSome(values);
    }

    Cell size() const { return document.board()->sizeIn(document.values()); }
    int count(const std::string& list) const { return static_cast<int>(document.records(list).size()); }
    QString complaints() const { return translated(document.problems()) + translated(document.warnings()); }
    Setup setup() const { return Setup::of(game, document.values(), 1); }

    Match played(Ticks ticks, std::string_view inputs = {}) const
    {
        Match match(setup());
        play(match, ticks, inputs);
        return match;
    }

    const GameDefinition& game;
    RulesDocument document{game};
    LevelCursor cursor{document};
    PlainArt art;
    PartsPalette palette{document, cursor, art, partsFor(game)};
    QString note;
    std::vector<PaintingStep> strokes;
};

inline bool isWon(const Match& match)
{
    return match.status().outcome == Outcome::Won;
}

} // namespace quarters::test
