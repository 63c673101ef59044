#include "editor/sentences/WordPictures.h"

#include "editor/document/RulesDocument.h"
#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Icons.h"
#include "editor/shared/widgets/Sketch.h"

#include <QPainter>

#include <map>

namespace quarters {

namespace {

using WordSketches = std::map<std::string, Sketch>;

void sketchTriggers(WordSketches& words)
{
    words["start"].line({{6, 4}, {16, 10}, {6, 16}, {6, 4}});
    words["after"].line({{5, 3}, {15, 3}, {5, 17}, {15, 17}, {5, 3}});
    words["every"]
        .arc({10, 10}, 7, 150, -315)
        .line({{3, 2.5}, {3.7, 6.7}, {7.7, 6}})
        .line({{10, 6.5}, {10, 10.5}, {13, 12}});
    words["touched"].line({{2, 10}, {10, 10}}).line({{7, 7}, {10, 10}, {7, 13}}).box({12, 5, 6, 10});
    words["destroyed"].line({{10, 2},
                             {12, 7},
                             {17, 4},
                             {14.5, 9},
                             {18, 12},
                             {13, 13},
                             {13, 18},
                             {9.5, 14},
                             {5, 17},
                             {6.5, 12},
                             {2, 8},
                             {7.5, 7.5},
                             {10, 2}});
    words["rises"]
        .line({{3, 17}, {3, 13}})
        .line({{7.5, 17}, {7.5, 10}})
        .line({{14, 17}, {14, 3}})
        .line({{10.5, 6.5}, {14, 3}, {17.5, 6.5}});
}

void sketchConditions(WordSketches& words)
{
    words["none"].arc({10, 10}, 7).line({{5, 15}, {15, 5}});
    words["some"]
        .line({{10, 2.5}, {17.5, 10}, {10, 17.5}, {2.5, 10}, {10, 2.5}})
        .line({{7, 10}, {9.3, 12.3}, {13, 8}});
    words["on"]
        .arc({10, 4.5}, 2)
        .line({{10, 6.5}, {10, 10}, {7.5, 13.5}})
        .line({{10, 10}, {12.5, 13.5}})
        .box({3, 14, 14, 3.5}, 1);
    words["covered"].box({7, 3, 10, 10}).line({{7, 7}, {3, 7}, {3, 17}, {13, 17}, {13, 13}});
    for (const double x : {5.0, 8.3, 11.7, 15.0})
        words["counter"].line({{x, 4}, {x, 16}});
    words["counter"].line({{2, 14}, {18, 6}});
}

void sketchActions(WordSketches& words)
{
    words["win"]
        .line({{6, 8}, {6, 3}, {14, 3}, {14, 8}})
        .arc({10, 8}, 4, 180, 180)
        .line({{10, 12}, {10, 17}})
        .line({{6.5, 17}, {13.5, 17}})
        .arc({5.5, 7}, 2.5, 90, 180)
        .arc({14.5, 7}, 2.5, 90, -180);
    words["lose"]
        .arc({10, 10}, 7.5)
        .line({{7.3, 7.3}, {7.3, 8.3}})
        .line({{12.7, 7.3}, {12.7, 8.3}})
        .arc({10, 15.5}, 4, 40, 100);
    words["add"]
        .line({{2.5, 10}, {9.5, 10}})
        .line({{6, 6.5}, {6, 13.5}})
        .line({{12.5, 6.5}, {15.5, 4}, {15.5, 16}});
    words["place"]
        .line({{10, 3}, {17.5, 7.5}, {10, 12}, {2.5, 7.5}, {10, 3}})
        .line({{2.5, 12.5}, {10, 17}, {17.5, 12.5}});
    words["remove"].line({{4.5, 4.5}, {15.5, 15.5}}).line({{4.5, 15.5}, {15.5, 4.5}});
    words["change"]
        .arc({5.5, 5.5}, 3)
        .box({11.5, 11.5, 6, 6}, 0.5)
        .line({{5.5, 11}, {5.5, 14.5}, {9, 14.5}})
        .line({{7.3, 12.5}, {9.3, 14.5}, {7.3, 16.5}});
    words["spawn"]
        .line(
            {{9, 4}, {10.8, 9.2}, {16, 11}, {10.8, 12.8}, {9, 18}, {7.2, 12.8}, {2, 11}, {7.2, 9.2}, {9, 4}})
        .line({{15.5, 2.5}, {15.5, 6.5}})
        .line({{13.5, 4.5}, {17.5, 4.5}});
    words["stage"].line({{2.5, 17},
                         {2.5, 12.5},
                         {7.5, 12.5},
                         {7.5, 8},
                         {12.5, 8},
                         {12.5, 3.5},
                         {17.5, 3.5},
                         {17.5, 17},
                         {2.5, 17}});
    words["set"]
        .line({{2.5, 6}, {10.5, 6}})
        .arc({13, 6}, 2.5)
        .line({{15.5, 6}, {17.5, 6}})
        .line({{2.5, 14}, {4.5, 14}})
        .arc({7, 14}, 2.5)
        .line({{9.5, 14}, {17.5, 14}});
    words["say"]
        .line({{3, 4}, {17, 4}, {17, 13}, {10, 13}, {6, 17}, {6, 13}, {3, 13}, {3, 4}})
        .line({{6.5, 8.5}, {13.5, 8.5}});
}

QPainterPath pathOfWord(const std::string& key)
{
    static const WordSketches words = [] {
        WordSketches all;
        sketchTriggers(all);
        sketchConditions(all);
        sketchActions(all);
        return all;
    }();
    const auto found = words.find(key);
    return found != words.end() ? found->second.path() : QPainterPath();
}

} // namespace

SquarePicture pictureOfWord(const GameArt& art, logic::Part part, const std::string& key)
{
    return [&art, part, key](int pixels) {
        constexpr std::array roles{Color::Yellow, Color::Cyan, Color::Green};
        constexpr int margin = 3;
        constexpr double side = glyphSize + 2 * margin;
        const QColor color = art.color(roles.at(static_cast<std::size_t>(part)));
        QImage picture(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixels / side, pixels / side);
        painter.fillPath(Sketch().box({0, 0, side, side}, 6).path(), withAlpha(color, 45));
        painter.translate(margin, margin);
        painter.strokePath(pathOfWord(key), QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        return picture;
    };
}

SquarePicture pictureOfKind(const GameArt& art, const RulesDocument& document, const std::string& name)
{
    if (name.empty())
        return {};
    return [&art, &document, name](int pixels) { return art.kind(document, name, pixels); };
}

void paintSquare(QPainter& painter, const QRect& square, const SquarePicture& picture)
{
    painter.drawImage(square, picture(qRound(square.width() * painter.device()->devicePixelRatio())));
}

} // namespace quarters
