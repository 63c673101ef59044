// Adds Host and Join to the window. Sockets belong to its pages, which exist only from the choice
// of one of the two until the player leaves.
#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace quarters {

class Shell;

namespace lan {
class ConnectPage;
class Peer;
} // namespace lan

class LanFeature : public QObject {
    Q_OBJECT

public:
    explicit LanFeature(Shell& shell);

private:
    void host();
    void join(const QString& address = {});
    void selectLanGame();
    void open(lan::ConnectPage* door);
    void meet(lan::Peer* peer);
    void followPage(const QWidget* top);
    void leave();
    void discard(QPointer<QWidget>& page);

    Shell& m_shell;
    QPointer<QWidget> m_door; ///< The Host or Join page, which lies under the match.
    QPointer<QWidget> m_match;
};

} // namespace quarters
