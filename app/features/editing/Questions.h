// What the editor asks before it changes or loses anything. Each question waits for its answer.
#pragma once

#include "gamecore/base/Problem.h"

#include <QCoreApplication>
#include <QString>

#include <functional>
#include <optional>

class QWidget;

namespace quarters {

class Questions {
    Q_DECLARE_TR_FUNCTIONS(quarters::Questions)

public:
    /// Yes is the first choice that each question names, and No the second.
    enum class Answer : std::uint8_t { Yes, No, Cancel };

    enum class Clash : std::uint8_t { Replace, KeepBoth, Reload, Cancel };

    explicit Questions(QWidget* window) : m_window(window) {}

    /// Yes saves and No discards.
    Answer saveEdits(const QString& preset) const;
    /// Yes keeps both presets, and No replaces the older one.
    Answer keepBoth(const QString& preset) const;
    /// A file that is broken now cannot be reloaded.
    Clash changedElsewhere(const QString& preset, bool canReload) const;
    /// Yes restores the draft, and No discards it.
    Answer restoreDraft(const QString& preset, const QString& game) const;
    /// Returns true if the file is to be deleted.
    bool deleteBroken(const QString& path, const Problems& problems) const;

    /// Asks for a name, which is never blank. Returns nothing if the user cancels.
    std::optional<QString> name(const QString& title, const QString& prompt, const QString& suggestion) const;

    void tellFailure(const QString& what, const Refusal& refusal) const;
    /// If the action is refused, it tells of that failure and returns false.
    bool attempt(const QString& failure, const std::function<void()>& action) const;
    bool attemptToSave(const std::function<void()>& action) const;

private:
    Answer ask(const QString& question, const QString& yes, const QString& no) const;

    QWidget* m_window;
};

} // namespace quarters
