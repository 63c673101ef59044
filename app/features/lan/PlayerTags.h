// Who is who in a LAN match: the bar of names above the playfield, and the pointer on it.
#pragma once

#include "app/net/Peer.h"
#include "app/ui/look/Look.h"
#include "app/ui/render/Playfield.h"
#include "editor/widgets/Widgets.h"

namespace quarters::lan {

/// A seat's number and name, in the seat's colour. The player's own is filled, and says so.
class NameTag : public QWidget {
public:
    NameTag(const Look& look, const Playfield& field, int seat, QString name, bool isOwn);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {80, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Look& m_look;
    const Playfield& m_field;
    int m_seat;
    QString m_name;
    bool m_isOwn;
};

/// Points at the label that a game shows in a seat's colour when a round starts, and fades with it.
class YouPointer : public QWidget {
public:
    YouPointer(const Look& look, Playfield& field, int seat, QString text);

    /// After each new picture.
    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Look& m_look;
    const Playfield& m_field;
    int m_seat;
    QString m_text;
    int m_opacity = 0;
};

} // namespace quarters::lan
