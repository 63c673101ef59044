// Keeps the window from closing, unasked, on games that the disk has refused.
#pragma once

#include "app/shell/Shell.h"

#include <QCoreApplication>

namespace quarters {

class QuitGuard {
    Q_DECLARE_TR_FUNCTIONS(quarters::QuitGuard)

public:
    explicit QuitGuard(Shell& shell) : m_shell(shell) {}

    bool mayQuit();

private:
    enum class Answer : std::uint8_t { TryAgain, SaveReplays, QuitAnyway, Cancel };

    Answer ask(int games, const Problems& causes);
    /// Empty if the player cancels.
    QString chooseFolder();

    Shell& m_shell;
    Services& m_services = m_shell.services();
};

} // namespace quarters
