// Changes the name and the colour of the current profile, or removes it.
#pragma once

#include "app/store/profiles/Profiles.h"
#include "editor/shared/widgets/Widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace quarters {

/// It deletes itself when it closes.
class ProfileEditor : public QDialog {
    Q_OBJECT

public:
    ProfileEditor(Profiles& profiles, QWidget* parent);

private:
    void offerColors();
    void save();
    void askToRemove();
    /// Closes the dialog, or shows why the change was refused.
    void closeAfter(const std::function<void()>& change);

    Profiles& m_profiles;
    Profile m_profile = m_profiles.current();
    QLineEdit* m_name = withName("profileName", new QLineEdit(m_profile.name));
    QComboBox* m_color = withName("profileColor", new QComboBox);
    QLabel* m_problem = withName("profileProblem", makeRemark(TextRole::Problem));
};

} // namespace quarters
