#include "app/store/settings/Settings.h"

#include "app/formats/Assignments.h"
#include "app/store/files/Files.h"

#include <QDir>
#include <QTemporaryFile>

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

QString seatKey(const GameDefinition& game, int seat, const std::string& name)
{
    return QString::fromStdString(game.id + "/seat" + std::to_string(seat + 1) + '/' + name);
}

Setting<QString> optionSetting(const GameDefinition& game, int seat, const std::string& option)
{
    return {seatKey(game, seat, "options/" + option), {}};
}

} // namespace

Settings::Settings() : Settings(configFolder() + QStringLiteral("/quarters.ini")) {}

Settings::Settings(const QString& path) : m_file(std::make_unique<QSettings>(path, QSettings::IniFormat))
{
    m_saveTimer.setSingleShot(true); // One write for all that changes at once.
    connect(&m_saveTimer, &QTimer::timeout, this, &Settings::save);
    m_file->allKeys(); // QSettings parses lazily, and finds damage only then.
    if (m_file->status() == QSettings::FormatError) {
        const QString aside = path + QStringLiteral(".damaged");
        QFile::remove(aside);
        QFile::copy(path, aside);
    }
}

QVariant Settings::read(const QString& key, const QVariant& initial) const
{
    QVariant value = m_unsaved.value(key, m_file->value(key));
    // QVariant would take any other word for true.
    const bool isBadToggle
        = initial.typeId() == QMetaType::Bool && value.toString() != u"true" && value.toString() != u"false";
    return !isBadToggle && value.convert(initial.metaType()) ? value : initial;
}

void Settings::write(const QString& key, const QVariant& value)
{
    m_unsaved[key] = value;
    announce(key);
}

void Settings::announce(const QString& key)
{
    m_saveTimer.start();
    emit changed(key);
}

/// QSettings overlooks a full disk, and puts what it could write in the old file's place (Qt 6.4's QSaveFile
/// does not check its last flush). So it is handed nothing until a larger file has fitted beside that one.
bool Settings::hasRoomToSave() const
{
    constexpr qint64 roomToGrow = qint64{16} * 1024; // Also for its lock file.
    const QFileInfo file(m_file->fileName());
    const QByteArray filling(file.size() + roomToGrow, ' ');
    QTemporaryFile trial(file.exists() ? file.canonicalFilePath() : file.filePath());
    return QDir().mkpath(file.path()) && trial.open() && trial.write(filling) == filling.size()
        && trial.flush();
}

void Settings::save()
{
    if (m_unsaved.isEmpty())
        return;
    const bool hasRoom = hasRoomToSave();
    if (hasRoom) {
        if (const QString format = QStringLiteral("format"); !m_file->contains(format))
            m_file->setValue(format, formatVersion);
        for (const auto [key, value] : m_unsaved.asKeyValueRange()) {
            if (value.isValid())
                m_file->setValue(key, value);
            else
                m_file->remove(key);
        }
        m_unsaved.clear();
        m_file->sync();
    }
    if ((!hasRoom || m_file->status() == QSettings::AccessError) && !std::exchange(m_hasToldOfFailure, true))
        emit savingFailed(m_file->fileName());
}

void Settings::reset(const QString& key)
{
    for (const QString& stored : m_file->allKeys() + m_unsaved.keys()) {
        if (stored == key || stored.startsWith(key + u'/'))
            m_unsaved[stored] = QVariant();
    }
    announce(key);
}

void Settings::welcomeNewPlayer(const GameList& games)
{
    if (QFile::exists(m_file->fileName()))
        return;
    for (const GameDefinition* game : games) {
        for (const auto& [key, value] : game->recommended.options) {
            for (int seat = 0; seat < maxSeats; ++seat)
                set(optionSetting(*game, seat, key),
                    QString::fromStdString(writeRuleValue(*game->options.find(key), value)));
        }
        if (!game->recommended.preset.empty())
            set(lastPreset(*game),
                QString::fromStdString(":/presets/" + game->id + '/' + game->recommended.preset + ".json"));
    }
}

Setting<QString> Settings::lastPreset(const GameDefinition& game)
{
    return {QString::fromStdString(game.id + "/preset"), {}};
}

RuleValues Settings::options(const GameDefinition& game, int seat) const
{
    RuleValues options = game.options.defaults();
    for (const Rule& option : game.options.rules) {
        const QString stored = get(optionSetting(game, seat, option.key));
        try {
            if (!stored.isEmpty())
                options = withAssignments(game.options, options, {option.key + '=' + stored.toStdString()});
        } catch (const Refusal&) {
            continue; // This one keeps its default.
        }
    }
    return options;
}

void Settings::setOptions(const GameDefinition& game, int seat, const RuleValues& options)
{
    for (const Rule& option : game.options.rules) {
        set(optionSetting(game, seat, option.key),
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
    if (format.takeTurns && format.ranking != Ranking::Duel)
        people = format.seats;
    for (int seat = 0; seat < format.seats; ++seat) {
        const QString stored = get(Setting<QString>{seatKey(game, seat, "player"), {}});
        if (std::ranges::count(game.players, stored.toStdString(), &PlayerKind::key) > 0
            || (stored.toStdString() == outsideKey && hasBot(game)))
            lineup[seat] = stored.toStdString();
        else if (stored.toStdString() != personKey && seat >= people)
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
