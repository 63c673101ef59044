// The standings of a group in one pack: a table of names by levels, in which each cell is a run to watch or
// race.
#pragma once

#include "app/features/campaign/GroupModel.h"
#include "app/shell/Shell.h"
#include "app/ui/party/ProfileField.h"
#include "editor/shared/widgets/Widgets.h"

#include <QPushButton>
#include <QTableView>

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
    void showGroup(const std::shared_ptr<const Group>& group);
    void showCurrent();
    void watch();
    void askToForget();
    void withOwnResults(const std::function<void(const std::string& file)>& use);

    Shell& m_shell;
    Services& m_services = m_shell.services();
    SharedPack m_pack;
    GroupModel m_model{m_pack};
    QPointer<QWidget> m_checking; ///< The progress dialog.
    int m_request = 0;            ///< Answers to earlier ones are out of date.

    QTableView* m_table = withName("group", new QTableView);
    ProfileField* m_name = new ProfileField(m_services.profiles);
    QPushButton* m_watch = withName("watch", makeButton(tr("Watch")));
    QPushButton* m_forget = withName("forget", makeButton(tr("Remove")));
};

} // namespace quarters
