#include "app/store/settings/Settings.h"

#include "app/formats/Assignments.h"
#include "app/formats/RulesJson.h"
#include "app/store/files/Files.h"

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

QString seatKey(const GameDefinition& game, int seat, const std::string& name)
{
    return QString::fromStdString(game.id + "/seat" + std::to_string(seat + 1) + '/' + name);
}

Setting<QString> optionSetting(const QString& prefix, const GameDefinition& game, int seat,
                               const std::string& option)
{
    return {prefix + seatKey(game, seat, "options/" + option), {}};
}

/// A key that was typed by hand may be in another letter case. Quarters's own spelling comes first.
QVariant valueInAnyCase(const QVariantMap& values, const QString& key)
{
    if (values.contains(key))
        return values.value(key);
    const auto other = std::find_if(values.keyBegin(), values.keyEnd(), [&](const QString& stored) {
        return stored.compare(key, Qt::CaseInsensitive) == 0;
    });
    return other != values.keyEnd() ? other.base().value() : QVariant();
}

} // namespace

Settings::Settings() : Settings(configFolder() + QStringLiteral("/quarters.ini")) {}

Settings::Settings(const QString& path) : m_file(path), m_values(m_file.read())
{
    m_saveTimer.setSingleShot(true); // One write for all that changes at once.
    connect(&m_saveTimer, &QTimer::timeout, this, &Settings::save);
}

QVariant Settings::read(const QString& key, const QVariant& initial) const
{
    QVariant value = valueInAnyCase(m_values, key);
    if (!value.isValid())
        return initial;
    if (initial.typeId() == QMetaType::Bool) { // QVariant would take any other word for true.
        const std::optional<bool> toggle = toggleOfWord(value.toString().toStdString());
        value = toggle ? QVariant(*toggle) : QVariant();
    }
    if (value.convert(initial.metaType()))
        return value;
    tellOfIgnored(key);
    return initial;
}

QString Settings::choice(const Setting<QString>& which, const QStringList& keys) const
{
    const QString stored = get(which);
    for (const QString& key : keys) {
        if (key.compare(stored, Qt::CaseInsensitive) == 0)
            return key;
    }
    if (stored != which.initial)
        tellOfIgnored(which.key);
    return which.initial;
}

void Settings::tellOfIgnored(const QString& key) const
{
    if (m_toldOfIgnored.contains(key))
        return;
    m_toldOfIgnored.insert(key);
    // Some settings are read before there is a window to tell of them.
    QTimer::singleShot(0, this, [this, key] { emit valueIgnored(key); });
}

void Settings::write(const QString& key, const QVariant& value)
{
    m_values[key] = m_unsaved[key] = value;
    announce(key);
}

void Settings::announce(const QString& key)
{
    m_saveTimer.start();
    emit changed(key);
}

void Settings::save()
try {
    if (m_unsaved.isEmpty())
        return;
    m_unsaved["format"] = m_values.value("format", formatVersion);
    m_file.change(m_unsaved);
    m_unsaved.clear();
} catch (const Refusal&) {
    if (!std::exchange(m_hasToldOfFailure, true))
        emit savingFailed(m_file.path());
}

QString Settings::keepCopyIfDamaged()
try {
    return m_file.keepCopyOfDamage();
} catch (const Refusal&) {
    return {}; // Then saving fails too, and says so.
}

void Settings::setPersonalPrefix(const QString& prefix)
{
    if (std::exchange(m_personalPrefix, prefix) != prefix)
        emit changed(prefix);
}

void Settings::reset(const QString& key)
{
    for (const QString& stored : m_values.keys()) {
        if ((stored + u'/').startsWith(key + u'/', Qt::CaseInsensitive))
            m_values[stored] = m_unsaved[stored] = QVariant();
    }
    announce(key);
}

Setting<QString> Settings::lastPreset(const GameDefinition& game)
{
    const std::string& preset = game.recommended.preset;
    return {QString::fromStdString(game.id + "/preset"),
            QString::fromStdString(preset.empty() ? "" : ":/presets/" + game.id + '/' + preset + ".json")};
}

RuleValues Settings::initialOptions(const GameDefinition& game)
{
    RuleValues options = game.recommended.options;
    options.merge(game.options.defaults());
    return options;
}

RuleValues Settings::optionsUnder(const QString& prefix, const GameDefinition& game, int seat) const
{
    RuleValues options = initialOptions(game);
    for (const Rule& option : game.options.rules) {
        const Setting<QString> which = optionSetting(prefix, game, seat, option.key);
        const QString stored = get(which);
        try {
            if (!stored.isEmpty())
                options = withAssignments(game.options, options, {option.key + '=' + stored.toStdString()});
        } catch (const Refusal&) {
            tellOfIgnored(which.key);
        }
    }
    return options;
}

void Settings::setOptions(const GameDefinition& game, int seat, const RuleValues& options)
{
    for (const Rule& option : game.options.rules) {
        set(optionSetting(m_personalPrefix, game, seat, option.key),
            QString::fromStdString(writeRuleValue(option, options.at(option.key))));
    }
}

Setting<QString> Settings::botCommand(const GameDefinition& game)
{
    return {QString::fromStdString(game.id + "/bot"), {}};
}

bool Settings::hasBot(const GameDefinition& game) const
{
    return game.botProtocol != nullptr && !get(botCommand(game)).isEmpty();
}

Lineup Settings::lineup(const GameDefinition& game, const MatchFormat& format) const
{
    Lineup lineup;
    int people = format.ranking == Ranking::Duel || format.seats > 2 ? 1 : 2;
    if (format.kind == MatchKind::TakeTurns && format.ranking != Ranking::Duel)
        people = format.seats;
    QStringList kinds{QString::fromUtf8(personKey), QString::fromUtf8(outsideKey)};
    for (const PlayerKind& kind : game.players)
        kinds << QString::fromStdString(kind.key);
    for (int seat = 0; seat < format.seats; ++seat) {
        const std::string stored = choice({seatKey(game, seat, "player"), {}}, kinds).toStdString();
        if (stored == personKey)
            continue;
        if (!stored.empty() && (stored != outsideKey || hasBot(game)))
            lineup[seat] = stored;
        else if (seat >= people)
            lineup[seat] = game.everydayPlayer;
    }
    return lineup;
}

void Settings::setPlayer(const GameDefinition& game, int seat, const std::string& kind)
{
    set(Setting<QString>{seatKey(game, seat, "player"), {}},
        QString::fromStdString(kind.empty() ? std::string(personKey) : kind));
}

} // namespace quarters
