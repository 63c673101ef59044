// What the player has chosen, kept in an INI file. Whatever is missing or damaged there reads as
// its default.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/match/Lineup.h"

#include <QObject>
#include <QTimer>
#include <QVariantMap>

namespace quarters {

/// A stored value: its key, and what it is until someone chooses otherwise.
template <typename Value>
struct Setting {
    QString key;
    Value initial;
};

namespace setting {
inline const Setting<QString> playerName{QStringLiteral("player/name"), {}};
inline const Setting<QString> language{QStringLiteral("look/language"), {}}; ///< Empty follows the system.
inline const Setting<QString> theme{QStringLiteral("look/theme"),
                                    QStringLiteral("dark")}; ///< Or light, highContrast.
inline const Setting<bool> calm{QStringLiteral("look/reducedFlashing"), false};
inline const Setting<QString> lastGame{QStringLiteral("lobby/game"), {}};
inline const Setting<bool> freePlay{QStringLiteral("lobby/freePlay"), false}; ///< False shows levels.
/// Whom to race in a level: best, author or none.
inline const Setting<QString> ghost{QStringLiteral("lobby/ghost"), QStringLiteral("best")};
inline const Setting<QString> lastFolder{QStringLiteral("files/folder"), {}};
inline const Setting<QByteArray> windowGeometry{QStringLiteral("window/geometry"), {}};
inline const Setting<int> dockWidth{QStringLiteral("window/dockWidth"), 0}; ///< 0 suits it to the font.

/// Of the people at this computer, counted from 0 as their sets of keys are.
inline Setting<QString> nameOfPerson(int person)
{
    if (person == 0)
        return playerName;
    return {person == 1 ? "player/secondName" : "player/name" + QString::number(person + 1), {}};
}
} // namespace setting

class Settings : public QObject {
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    /// In the user's configuration folder.
    Settings();
    explicit Settings(const QString& path);
    ~Settings() override { save(); }

    template <typename Value>
    Value get(const Setting<Value>& which) const
    {
        return read(which.key, QVariant::fromValue(which.initial)).template value<Value>();
    }

    template <typename Value>
    void set(const Setting<Value>& which, const std::type_identity_t<Value>& value)
    {
        if (get(which) != value)
            write(which.key, QVariant::fromValue(value));
    }

    /// Back to the default, for one key or a whole group such as "keys/snake".
    void reset(const QString& key);

    /// The command that starts the user's own bot for that game.
    static Setting<QString> botCommand(const GameDefinition& game);
    bool hasBot(const GameDefinition& game) const;
    /// The path of the preset last chosen for a game, which at first is the one that the game recommends.
    static Setting<QString> lastPreset(const GameDefinition& game);

    /// What the game recommends, and the defaults of its other options.
    static RuleValues initialOptions(const GameDefinition& game);
    RuleValues options(const GameDefinition& game, int seat) const;
    void setOptions(const GameDefinition& game, int seat, const RuleValues& options);

    /// Unless it is chosen otherwise, people have every seat that takes turns, both seats of a match for two,
    /// and only the first seat of a duel or a larger match. The everyday computer player takes the rest.
    Lineup lineup(const GameDefinition& game, const MatchFormat& format) const;
    void setPlayer(const GameDefinition& game, int seat, const std::string& kind);

signals:
    void changed(const QString& key);
    /// Emitted only for the first failure. The choices still hold until the program ends.
    void savingFailed(const QString& path);

private:
    QVariant read(const QString& key, const QVariant& initial) const;
    void write(const QString& key, const QVariant& value);
    void announce(const QString& key);
    void save();

    QString m_path;
    QVariantMap m_values;
    QVariantMap m_unsaved; ///< An invalid value is one to remove.
    QTimer m_saveTimer;
    bool m_hasToldOfFailure = false;
};

} // namespace quarters
