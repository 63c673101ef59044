// A program together with whatever it starts. All that differs between systems in ending them is behind this.
#pragma once

#include <QProcess>

#include <memory>

namespace quarters {

class ProcessGroup {
public:
    ProcessGroup();
    /// Kills what is left of the group.
    ~ProcessGroup();
    Q_DISABLE_COPY_MOVE(ProcessGroup)

    /// Starts the command in that process, as the group's first member. Call it only once.
    void start(QProcess& process, const QString& command);
    void kill();

private:
    struct Native;
    std::unique_ptr<Native> m_native;
};

} // namespace quarters
