#include "app/ui/party/ProfileButton.h"

#include "app/ui/look/Theme.h"
#include "app/ui/party/ProfileChooser.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace quarters {

QIcon badgeOf(const Profile& profile)
{
    constexpr int side = 96; // Enough for any scale of the screen.
    QPixmap badge(side, side);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(Theme::inkOnFill), 3));
    painter.setBrush(Theme::of(ThemeKind::Dark).fill(profile.color)); // Bright enough for every theme.
    painter.drawEllipse(badge.rect().adjusted(2, 2, -2, -2));
    QFont bold;
    bold.setBold(true);
    bold.setPixelSize(side * 2 / 3);
    painter.setFont(bold);
    const QString name = profile.shownName();
    painter.drawText(badge.rect(), Qt::AlignCenter,
                     name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary()));
    painter.end();
    return badge;
}

void showProfileOn(QPushButton& button, const Profile& profile, int letters)
{
    const QFontMetrics metrics = button.fontMetrics();
    QString name
        = metrics.elidedText(profile.shownName(), Qt::ElideRight, letters * metrics.averageCharWidth());
    button.setText(u' ' + name.replace(u'&', "&&"));
    button.setIcon(badgeOf(profile));
    button.setIconSize(QSize(1, 1) * (metrics.height() + 2));
}

ProfileButton::ProfileButton(Profiles& profiles)
{
    setObjectName("profile");
    setAutoDefault(true);
    const auto showCurrent = [this, &profiles] {
        showProfileOn(*this, profiles.current(), 10);
        setAccessibleName(tr("%1 is playing. Change the person").arg(profiles.current().shownName()));
    };
    showCurrent();
    connect(&profiles, &Profiles::changed, this, showCurrent);
    connect(this, &QPushButton::clicked, this,
            [this, &profiles] { (new ProfileChooser(profiles, this))->open(); });
}

} // namespace quarters
