// The whole program but for its list of games: the services, the window and its features.
#pragma once

#include "app/shell/Shell.h"

#include <memory>
#include <vector>

namespace quarters {

class Arcade : public QObject {
public:
    /// Shows the window. Throws a Refusal if the options name a profile, a game or a preset that cannot be
    /// had.
    explicit Arcade(GameList games, LaunchOptions options = {});
    ~Arcade() override;

    Shell& shell() { return *m_shell; }
    Services& services() { return m_services; }

private:
    template <typename Feature>
    void addFeature()
    {
        m_features.emplace_back(std::make_unique<Feature>(*m_shell))->setParent(this);
    }

    void applyLook();
    void applyLanguage();
    void startChosenGame();

    Services m_services;
    std::unique_ptr<Shell> m_shell;
    std::vector<std::unique_ptr<QObject>> m_features; ///< After the shell, so they go before it.
};

} // namespace quarters
