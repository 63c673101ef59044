// The preset that the editor has open: which one it is, its document, and the draft of whatever is
// unsaved. It asks nothing, and passes every Refusal on.
#pragma once

#include "app/store/presets/DraftAutosave.h"
#include "app/store/presets/PresetReader.h"
#include "app/store/settings/Settings.h"
#include "editor/document/LevelCursor.h"
#include "editor/shared/widgets/Widgets.h"

#include <map>

namespace quarters {

/// The texts of a built-in preset are given in the user's language.
Notes notesOf(const PresetEntry& entry);
/// A level that has no file yet. Its name is only a suggestion for when it is saved.
PresetEntry newEntry(const GameDefinition& game, std::string name, const RuleValues& rules);

class OpenPreset : public QObject {
    Q_OBJECT

public:
    OpenPreset(const GameList& games, Settings& settings);
    /// Writes any edits that the draft does not have yet, so that logging out loses none.
    ~OpenPreset() override;

    /// Drops any unsaved edits. The entry may be unfinished, but not broken.
    void open(const GameDefinition& game, const PresetEntry& entry);
    /// Records that the edits have been stored as this entry. Their history stays.
    void storedAs(const PresetEntry& entry);
    /// The stored preset has another name or path now. Unsaved edits stay unsaved.
    void renamedTo(const PresetEntry& entry);

    /// A built-in preset's description follows the language, unless it has been edited.
    void retranslate();

    bool isOpen() const { return m_game != nullptr; }
    bool isModified() const { return isOpen() && document().isModified(); }

    /// These need an open preset.
    const GameDefinition& game() const { return *m_game; }
    const PresetEntry& entry() const { return m_entry; }
    RulesDocument& document() const { return m_levels.at(m_game)->document; }
    LevelCursor& cursor() const { return m_levels.at(m_game)->cursor; }
    /// The preset with its edits, and with its texts in the user's language.
    Preset edited() const;

    /// The name that the current profile last gave as an author. A new level and a copy of a built-in one get
    /// it.
    QString rememberedAuthor() const { return m_settings.get(authorSetting()); }
    void rememberAuthor(const QString& name) { m_settings.set(authorSetting(), name.trimmed()); }
    /// Call this when another profile has become the current one.
    void followProfile();

    DraftAutosave& drafts() { return m_drafts; }

signals:
    /// Another preset is open, or this one has been stored.
    void entryChanged();
    void documentChanged();
    void draftFailed(const QString& cause);

private:
    struct Level {
        explicit Level(const GameDefinition& game) : document(game) {}

        RulesDocument document;
        LevelCursor cursor{document};
    };

    Setting<QString> authorSetting() const { return {m_settings.personalPrefix() + "editor/author", {}}; }
    Notes startingNotes() const;
    void scheduleDraft();
    void keepDraft();

    Settings& m_settings;
    const GameDefinition* m_game = nullptr;
    PresetEntry m_entry;
    QString m_description; ///< The entry's description, in the language in which the document received it.
    std::map<const GameDefinition*, std::unique_ptr<Level>> m_levels;
    DraftAutosave m_drafts;
    /// Writing can be slow, so it is put off until the user pauses.
    QTimer* m_draftTimer = makeDelay(this, 400, [this] { keepDraft(); });
    bool m_draftIsFailing = false;
};

} // namespace quarters
