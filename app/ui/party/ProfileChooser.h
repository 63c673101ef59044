// Asks who is playing. It opens on the likeliest answer, so that one more press changes or adds a person.
#pragma once

#include "app/store/profiles/Profiles.h"
#include "editor/shared/widgets/Widgets.h"

#include <QDialog>
#include <QLineEdit>

namespace quarters {

/// It deletes itself when it closes.
class ProfileChooser : public QDialog {
    Q_OBJECT

public:
    ProfileChooser(Profiles& profiles, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeList();
    QString suggestedName() const;
    void addPerson();

    Profiles& m_profiles;
    QLineEdit* m_name = withName("newProfileName", new QLineEdit);
    QLabel* m_problem = withName("profileProblem", makeRemark(TextRole::Problem));
    QWidget* m_firstFocus = m_name;
};

} // namespace quarters
