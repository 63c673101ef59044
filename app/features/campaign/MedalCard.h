// The part of a result card that shows the medal, and how far the next one is.
#pragma once

#include "app/formats/Pack.h"
#include "app/ui/look/Look.h"

#include <QCoreApplication>
#include <QWidget>

namespace quarters {

class MedalCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(quarters::MedalCard)

public:
    MedalCard(const Look& look, const Win& win, const Win& proof, Ranking ranking);
};

} // namespace quarters
