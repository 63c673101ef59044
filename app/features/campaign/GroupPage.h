// The standings of a group in one pack: a table of names by levels, in which each cell is a run to watch or
// race.
#pragma once

#include "app/shell/Shell.h"
#include "app/store/packs/Group.h"
#include "app/ui/party/ProfileField.h"
#include "editor/shared/widgets/Widgets.h"

#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace quarters {

class GroupPage : public QWidget {
    Q_OBJECT

public:
    GroupPage(Shell& shell, SharedPack pack);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeActions();
    void refresh();
    void showGroup(const Group& group);
    void showCurrent();
    const GroupMember* currentMember() const;
    const GroupRun* currentRun() const;
    void watch();
    void askToForget();
    void withOwnResults(const std::function<void(const std::string& file)>& use);

    Shell& m_shell;
    Services& m_services = m_shell.services();
    SharedPack m_pack;
    Group m_group;
    int m_request = 0; ///< Answers to earlier ones are out of date.

    QTableWidget* m_table = withName("group", new QTableWidget);
    ProfileField* m_name = new ProfileField(m_services.profiles);
    QPushButton* m_watch = withName("watch", makeButton(tr("Watch")));
    QPushButton* m_forget = withName("forget", makeButton(tr("Remove")));
};

} // namespace quarters
