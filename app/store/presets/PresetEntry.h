// A preset as it was read from its file, or the cause why it could not be.
#pragma once

#include "app/store/presets/PresetFiles.h"
#include "app/store/text/Names.h"
#include "gamecore/game/GameDefinition.h"
#include "gamecore/rules/Preset.h"

#include <QString>

namespace quarters {

struct PresetEntry {
    Preset preset;
    QString path;
    bool builtIn = false;
    /// Why the preset cannot be played. Unless it is only unfinished, nothing but its name is filled in then.
    Problems problems;
    bool isFolder = false; ///< It stands for all the presets of a folder that cannot be read.

    bool isOfPack = false; ///< Then its path is the pack's, with the level's number.
    std::string digest;    ///< Of the file's text, to notice when it is changed elsewhere.
    FileStamp stamp;
    MatchFormat format;        ///< Of its rules, so that a page need not work it out for thousands.
    bool isUnfinished = false; ///< It was read whole, and its problems can be mended in the editor.
    std::vector<Text> notes;   ///< What reading a foreign format changed or left out. Tell the user.

    /// It was started in the editor, and has not been saved yet.
    bool isNew() const { return path.isEmpty() && digest.empty(); }
    bool canBeEdited() const { return problems.empty() || isUnfinished; }

    /// The name in full, for storing. Built-in presets are translated; a user's own words never are.
    QString name() const;
    /// The name as it is shown.
    QString title() const;
    /// The title as lists show it, which says if the preset is unfinished or broken.
    QString markedTitle() const;
    QString description() const;
    QString hint() const;
    /// The goal in the author's words, if any.
    QString goal() const;
    /// By its stored name or its title, in any letter case.
    bool isCalled(const QString& wanted) const;
    /// Whether both were read from the same file, with the same result.
    bool isSameAs(const PresetEntry& other) const;
};

/// A preset's name wherever it is shown or sent: on one line, and cut to one length.
QString shownPresetName(const std::string& name);

/// A hint wherever it is shown or recorded: cut to maxHintLength.
QString shownHint(const std::string& hint);
/// The same for all of its texts.
Briefing shownBriefing(const Preset& preset);

/// A form in which names are equal if they differ only in case, spacing or Unicode composition.
QString comparableName(const QString& name);

std::string digestOf(std::string_view text);

} // namespace quarters
