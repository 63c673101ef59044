// The whole program but for its list of games: the services, the window and its features.
#pragma once

#include "app/features/preferences/Languages.h"
#include "app/shell/Shell.h"

#include <memory>
#include <vector>

namespace quarters {

class Arcade : public QObject {
    Q_OBJECT

public:
    /// Shows the window. Throws a Refusal if the options name a game or a preset that cannot be had.
    explicit Arcade(GameList games, LaunchOptions options = {});
    ~Arcade() override;

    /// A change of language replaces it.
    Shell& shell() { return *m_shell; }
    Services& services() { return m_services; }

private:
    void applyLook();
    void buildWindow();
    void rebuildWindow();
    void startChosenGame();

    Services m_services;
    Languages m_languages;
    std::unique_ptr<Shell> m_shell;
    std::vector<std::unique_ptr<QObject>> m_features; ///< After the shell, so they go before it.
};

} // namespace quarters
