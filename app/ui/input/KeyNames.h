// What is printed on the player's keys: the key that we call W is Z in France and Ц in Russia.
// X11 tells us the layout. Elsewhere a key's name is learnt when it is first pressed, and remembered.
#pragma once

#include "app/store/settings/Settings.h"
#include "app/ui/input/PhysicalKey.h"

#include <map>

namespace quarters {

class KeyNames : public QObject {
    Q_OBJECT

public:
    explicit KeyNames(Settings& settings);

    QString of(PhysicalKey key) const;
    /// The key that has this Latin letter, such as P for pause, or else the one where US keyboards do.
    Qt::Key placeOf(Qt::Key letter) const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Layout = std::map<Qt::Key, QString>;

    /// Empty where the system cannot be asked.
    static Layout systemLayout();
    void refresh();
    void learn(const QKeyEvent& press);

    Settings& m_settings;
    Layout m_system;
    Layout m_seen;
};

} // namespace quarters
