// For pages that send the player's name to others. It takes a first name as typed text. Once the profile has
// one, it is a ProfileButton, so that typing another person's name cannot rename this one.
#pragma once

#include "app/store/profiles/Profiles.h"

#include <QLineEdit>

namespace quarters {

class ProfileField : public QWidget {
    Q_OBJECT

public:
    explicit ProfileField(Profiles& profiles);

    QLineEdit& firstName() const { return *m_firstName; }
    /// Takes what has been typed, as leaving the field does.
    void commit();

private:
    Profiles& m_profiles;
    QLineEdit* m_firstName = new QLineEdit;
};

} // namespace quarters
