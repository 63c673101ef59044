#include "gamecore/logic/Compiler.h"

#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>

namespace quarters::logic {

namespace {

/// The place of the item with that name. It is the number of items if none has it.
int placeOfName(const auto& items, const std::string& name)
{
    return static_cast<int>(std::ranges::find_if(items, [&](const auto& item) { return item.name == name; })
                            - items.begin());
}

Text missingName(const Text& message, const std::string& name, const auto& items)
{
    std::vector<std::string> known;
    known.reserve(items.size());
    for (const auto& item : items) {
        if (std::ranges::count(known, excerpt(item.name)) == 0)
            known.push_back(excerpt(item.name));
    }
    return message.arg(excerpt(name)).arg(known.empty() ? Text() : suggestionFor(name, known));
}

ThingLook lookOfKind(const Record& record, const Kind& kind)
{
    constexpr std::array pictureOfTouch{Picture::Pad, Picture::Gem, Picture::Stone, Picture::Spikes,
                                        Picture::Crate};
    ThingLook look{.picture = pictureOfTouch[static_cast<int>(kind.touch)],
                   .isDeadly = kind.touch == Touch::Deadly};
    if (look.isDeadly && kind.motion != Motion::Still)
        look.picture = Picture::Guard;
    if (const auto* name = record.find<std::string>("look"))
        look.picture = static_cast<Picture>(std::ranges::find(namedPictures, *name, &NamedPicture::key)
                                            - namedPictures.begin());
    look.color = namedPictures[static_cast<int>(look.picture)].usualColor;
    if (const auto* name = record.find<std::string>("color"))
        look.color = static_cast<Color>(std::ranges::find(colorKeys, *name) - colorKeys.begin());
    if (const auto* pixels = record.find<CellGrid>("look"); pixels != nullptr && !pixels->symbols().empty()) {
        look.picture = Picture::Pixels;
        look.pixels = {.width = pixels->width(), .height = pixels->height()};
        for (const Cell pixel : pixels->filledCells())
            look.pixels.rows[pixel.y] |= 1U << pixel.x;
    }
    return look;
}

} // namespace

std::shared_ptr<Program> compile(const RuleValues& values, const std::vector<Rule>& rules,
                                 const Vocabulary& vocabulary, Cell boardSize)
{
    const auto isGiven = [](const auto& entry) {
        const auto* records = std::get_if<Records>(&entry.second);
        return records != nullptr && !records->empty();
    };
    if (std::ranges::none_of(values, isGiven))
        return nullptr;
    auto program = std::make_shared<Program>(Program{.vocabulary = &vocabulary, .boardSize = boardSize});
    Compiler(values, rules, *program).run();
    return program;
}

void Compiler::run()
{
    for (int index = 0; const BuiltInKind& kind : m_program.vocabulary->kinds) {
        m_program.kinds.push_back({kind.name});
        for (const char symbol : kind.symbols)
            m_kindOfSymbol[symbol] = index;
        ++index;
    }
    for (const BuiltInCounter& counter : m_program.vocabulary->allCounters())
        m_program.counters.push_back({counter.name});

    // A kind may name one that comes after it, so all are named before any is described.
    forEachRecord("kinds", &Compiler::nameKind);
    forEachRecord("kinds", &Compiler::describeKind);
    forEachRecord("layers", &Compiler::addLayer);
    forEachRecord("logic", &Compiler::addSentence);
    forEachRecord("counters", &Compiler::addCounter);
    warnOfFullLists();
    warnOfIdleCounters();
}

void Compiler::forEachRecord(const std::string& key, void (Compiler::*compileOne)(const Record&))
{
    m_list = findRule(m_rules, key);
    m_index = 0;
    for (const Record& record : std::get<Records>(m_values.at(key))) {
        (this->*compileOne)(record);
        ++m_index;
    }
}

void Compiler::report(const Text& message, const std::string& word) const
{
    m_program.problems.push_back(problemInRecord(*m_list, m_index, {word, message}));
}

void Compiler::nameKind(const Record& record)
{
    const std::string& name = *record.find<std::string>("name");
    const auto number = static_cast<int>(m_program.kinds.size());
    if (placeOfName(m_program.kinds, name) < number || name == "here" || name == "random")
        report(phrase("Logic", "The name \"%1\" is already in use.").arg(excerpt(name)));
    m_program.kinds.push_back({name});

    const auto* symbol = record.find<std::string>("symbol");
    if (symbol == nullptr)
        return;
    if (const char letter = symbol->front(); letter <= ' ' || letter > '~' || letter == CellGrid::empty)
        report(
            phrase("Logic", "A symbol is a plain letter, a digit or a punctuation mark other than a dot."));
    else if (const auto [owner, isNew] = m_kindOfSymbol.try_emplace(letter, number); !isNew)
        report(phrase("Logic", R"(The symbol "%1" already stands for "%2".)")
                   .arg(*symbol)
                   .arg(excerpt(m_program.kinds[owner->second].name)));
}

void Compiler::describeKind(const Record& record)
{
    const auto numberOf = [&](const char* key) {
        return valueOr(record, key, std::get<int>(findRule(m_list->columns, key)->defaultValue));
    };
    const auto choiceOf = [&](const char* key) {
        const Rule& field = *findRule(m_list->columns, key);
        const auto word = valueOr(record, key, std::get<std::string>(field.defaultValue));
        return static_cast<int>(std::ranges::find(field.choices, word, &Choice::key) - field.choices.begin());
    };
    const auto kindOf
        = [&](const char* key) { return record.fields.contains(key) ? kindNamed(record, key) : noKind; };

    Kind& kind = m_program.kinds[m_program.builtInKinds() + m_index];
    kind.size = numberOf("size");
    kind.touch = static_cast<Touch>(choiceOf("touch"));
    kind.hits = numberOf("hits");
    kind.points = numberOf("points");
    kind.motion = static_cast<Motion>(choiceOf("motion"));
    kind.along = kindOf("along");
    kind.heading = choiceOf("heading");
    kind.speed = numberOf("speed");
    kind.pull = numberOf("pull");
    kind.firesEveryMs = numberOf("firesEvery");
    kind.leaves = kindOf("leaves");
    kind.lastsMs = numberOf("lastsSeconds");
    kind.isWanted = kind.touch == Touch::Collect && kind.points >= 0;
    kind.look = lookOfKind(record, kind);
    if (kind.along != noKind)
        mapped(kind.along);
    else if (kind.motion == Motion::Track)
        report(phrase("Logic", "A thing on a track needs a kind whose cells are that track."), "along");
    warnOfUnusedFields(record);
}

void Compiler::warnOfUnusedFields(const Record& record) const
{
    const Vocabulary& vocabulary = *m_program.vocabulary;
    for (const auto& [key, value] : record.fields) {
        const auto* choice = std::get_if<std::string>(&value);
        const std::string withChoice = choice != nullptr ? key + '=' + *choice : key;
        const Rule& field = *findRule(m_list->columns, key);
        const bool isIdleChoice = choice != nullptr && vocabulary.ignores(withChoice);
        if (value == field.defaultValue || !(isIdleChoice || vocabulary.ignores(key)))
            continue;
        const Text message = phrase("Logic", "\"%1\" means nothing in this game.");
        m_program.warnings.push_back(
            problemInRecord(*m_list, m_index,
                            {.message = message.arg(excerpt(withChoice)),
                             .cause = message.arg(isIdleChoice ? field.valueText(value) : field.label)}));
    }
}

void Compiler::addLayer(const Record& record)
{
    Layer layer{.name = *record.find<std::string>("name"), .isLater = valueOr(record, "later", false)};
    if (placeOfName(m_program.layers, layer.name) < std::ssize(m_program.layers))
        report(phrase("Logic", "The name \"%1\" is already in use.").arg(excerpt(layer.name)));

    const Anchor anchor = m_program.vocabulary->anchor;
    const CellGrid rows = valueOr(record, "rows", CellGrid()).cropped(anchor);
    const Cell board = m_program.boardSize;
    const bool fits = rows.width() <= board.x && rows.height() <= board.y;
    if (!fits)
        report(doesNotFit(rows, board));
    const Cell shift{0, anchor == Anchor::Bottom ? board.y - rows.height() : 0};
    for (const Cell cell : fits ? rows.filledCells() : Cells()) {
        const auto owner = m_kindOfSymbol.find(rows.at(cell));
        if (owner == m_kindOfSymbol.end()) {
            report(phrase("Logic", "Row %1, column %2: no kind has the symbol \"%3\".")
                       .arg(cell.y + 1)
                       .arg(cell.x + 1)
                       .arg(excerpt(std::string(1, rows.at(cell)))));
            break;
        }
        layer.things.push_back({cell + shift, owner->second, owner->first});
    }
    m_program.layers.push_back(std::move(layer));
}

void Compiler::addCounter(const Record& record)
{
    const int number = counterNamed(record, "name");
    Counter& counter = m_program.counters[number];
    if (number < m_program.builtInCounters())
        report(phrase("Logic", "\"%1\" is the game's own counter, which cannot be hidden or shared.")
                   .arg(counter.name));
    counter.isHidden = valueOr(record, "hidden", false);
    counter.isShared = valueOr(record, "shared", false);
}

void Compiler::warnOfFullLists()
{
    const auto warnIfFull = [this](const std::string& key, std::int64_t count, const Text& message) {
        if (count == findRule(m_rules, key)->maximum)
            m_program.warnings.push_back({key, message.arg(count)});
    };
    warnIfFull("kinds", std::ssize(m_program.kinds) - m_program.builtInKinds(),
               phrase("Logic", "A level can have no more than these %1 kinds."));
    warnIfFull("layers", std::ssize(m_program.layers),
               phrase("Logic", "A level can have no more than these %1 layers."));
    warnIfFull("logic", m_sentencesRead,
               phrase("Logic", "A level can have no more than these %1 sentences."));
    warnIfFull("counters", std::ssize(m_program.counters) - m_program.builtInCounters(),
               phrase("Logic", "A level can have no more than these %1 counters."));
}

/// Any name makes a counter, so a misspelt one would otherwise go unnoticed.
void Compiler::warnOfIdleCounters()
{
    std::vector<bool> isAddedTo(m_program.counters.size());
    for (const Sentence& sentence : m_program.sentences) {
        for (const Action& action : sentence.actions) {
            if (action.word == Action::Word::Add)
                isAddedTo[action.subject] = true;
        }
    }
    for (int counter = m_program.builtInCounters(); counter < std::ssize(isAddedTo); ++counter) {
        if (!isAddedTo[counter]) {
            m_program.warnings.push_back(
                {"logic",
                 phrase("Logic", "No sentence adds to the counter \"%1\", so it stays at 0.")
                     .arg(excerpt(m_program.counters[counter].name))});
        }
    }
}

int Compiler::kindNamed(const Record& record, const std::string& word) const
{
    const std::string& name = *record.find<std::string>(word);
    if (const int place = placeOfName(m_program.kinds, name); place < std::ssize(m_program.kinds))
        return place;
    report(missingName(phrase("Logic", "There is no kind \"%1\". %2"), name, m_program.kinds), word);
    return 0;
}

int Compiler::layerNamed(const Record& record, const std::string& word) const
{
    const std::string& name = *record.find<std::string>(word);
    if (const int place = placeOfName(m_program.layers, name); place < std::ssize(m_program.layers))
        return place;
    report(missingName(phrase("Logic", "There is no layer \"%1\". %2"), name, m_program.layers), word);
    return 0;
}

int Compiler::mapped(int kind)
{
    if (std::optional<int>& map = m_program.kinds[kind].map; !map)
        map = m_program.maps++;
    return kind;
}

int Compiler::counterNamed(const Record& record, const std::string& word)
{
    const std::string& name = *record.find<std::string>(word);
    const int place = placeOfName(m_program.counters, name);
    if (place == m_program.builtInCounters() + maxCounters) {
        report(phrase("Logic", "A level can have only %1 counters of its own.").arg(maxCounters));
        return 0;
    }
    if (place == std::ssize(m_program.counters))
        m_program.counters.push_back({name});
    return place;
}

} // namespace quarters::logic
