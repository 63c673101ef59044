// Something that was opened, dropped or pasted.
#pragma once

#include <QImage>
#include <QString>

#include <string>

class QMimeData;

namespace quarters {

struct Opened {
    QString path; ///< Empty if it is no file.
    std::string text;
    QImage picture; ///< Null unless it is one. Then there is no text.
    bool isForEditing = false;

    /// Both throw a Refusal for what cannot be read or is too large.
    static Opened file(const QString& path);
    static Opened data(const QMimeData& data);
};

} // namespace quarters
