// What the player has chosen, kept in an INI file. Whatever is missing there reads as its default, and so
// does a damaged value, of which the player is told.
#pragma once

#include "app/store/settings/IniFile.h"
#include "gamecore/game/GameDefinition.h"
#include "gamecore/match/Lineup.h"

#include <QObject>
#include <QSet>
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
inline const Setting<QString> language{QStringLiteral("look/language"), {}}; ///< Empty follows the system.
inline const Setting<QString> theme{QStringLiteral("look/theme"),
                                    QStringLiteral("dark")}; ///< Or light, highContrast.
inline const Setting<bool> calm{QStringLiteral("look/reducedFlashing"), false};
inline const Setting<QString> lastGame{QStringLiteral("lobby/game"), {}};
inline const Setting<bool> freePlay{QStringLiteral("lobby/freePlay"), false}; ///< False shows levels.
/// Whom to race in a level.
inline const Setting<QString> ghost{QStringLiteral("lobby/ghost"), QStringLiteral("best")};
inline const QStringList ghostChoices{"best", "author", "none"};
inline const Setting<QString> lastFolder{QStringLiteral("files/folder"), {}};
inline const Setting<QByteArray> windowGeometry{QStringLiteral("window/geometry"), {}};
inline const Setting<int> dockWidth{QStringLiteral("window/dockWidth"), 0}; ///< 0 suits it to the font.

/// Who last played at a set of keys, counted from 0. The first set is the current profile's, and its setting
/// only names the first profile until there is a file of profiles.
inline Setting<QString> nameAtKeys(int keySet)
{
    if (keySet == 0)
        return {"player/name", {}};
    return {keySet == 1 ? "player/secondName" : "player/name" + QString::number(keySet + 1), {}};
}

/// Who last joined a party with a gamepad, counted from 0.
inline Setting<QString> nameAtPad(int pad)
{
    return {"player/padName" + QString::number(pad + 1), {}};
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

    /// The one of those keys that is stored, in any letter case, or else the initial value.
    QString choice(const Setting<QString>& which, const QStringList& keys) const;
    /// For a reader that cannot use what is stored under that key. The player is told once.
    void tellOfIgnored(const QString& key) const;

    template <typename Value>
    void set(const Setting<Value>& which, const std::type_identity_t<Value>& value)
    {
        if (get(which) != value)
            write(which.key, QVariant::fromValue(value));
    }

    /// Back to the default, for one key or a whole group such as "keys/snake".
    void reset(const QString& key);

    /// Gives the copy's path, or nothing if all of the file could be read. Saving keeps such a copy too.
    QString keepCopyIfDamaged();

    /// Keys and options are a profile's own, and are stored under its prefix.
    const QString& personalPrefix() const { return m_personalPrefix; }
    void setPersonalPrefix(const QString& prefix);

    /// The command that starts the user's own bot for that game.
    static Setting<QString> botCommand(const GameDefinition& game);
    bool hasBot(const GameDefinition& game) const;
    /// The path of the preset last chosen for a game, which at first is the one that the game recommends.
    static Setting<QString> lastPreset(const GameDefinition& game);

    /// What the game recommends, and the defaults of its other options.
    static RuleValues initialOptions(const GameDefinition& game);
    /// The current profile's.
    RuleValues options(const GameDefinition& game, int seat) const
    {
        return optionsUnder(m_personalPrefix, game, seat);
    }
    RuleValues optionsUnder(const QString& prefix, const GameDefinition& game, int seat) const;
    void setOptions(const GameDefinition& game, int seat, const RuleValues& options);

    /// Unless it is chosen otherwise, people have every seat that takes turns, both seats of a match for two,
    /// and only the first seat of a duel or a larger match. The everyday computer player takes the rest.
    Lineup lineup(const GameDefinition& game, const MatchFormat& format) const;
    void setPlayer(const GameDefinition& game, int seat, const std::string& kind);

signals:
    void changed(const QString& key);
    void valueIgnored(const QString& key) const;
    /// Emitted only for the first failure. The choices still hold until the program ends.
    void savingFailed(const QString& path);

private:
    QVariant read(const QString& key, const QVariant& initial) const;
    void write(const QString& key, const QVariant& value);
    void announce(const QString& key);
    void save();

    IniFile m_file;
    QString m_personalPrefix;
    QVariantMap m_values;
    QVariantMap m_unsaved; ///< An invalid value is one to remove.
    mutable QSet<QString> m_toldOfIgnored;
    QTimer m_saveTimer;
    bool m_hasToldOfFailure = false;
};

} // namespace quarters
