// Asks for a file. Every such dialog opens in the folder that the last one was left in, so that what
// was just exported is there to be imported.
#pragma once

#include "app/store/settings/Settings.h"

#include <QFileDialog>

#include <functional>

namespace quarters {

class FileDialogs : public QObject {
    Q_OBJECT

public:
    /// Not called if the user cancels.
    using Chosen = std::function<void(const QString& path)>;

    FileDialogs(Settings& settings, QWidget& window) : m_settings(settings), m_window(window) {}

    /// The filter reads like "Presets (*.json)". "All files" is offered after it.
    void askToOpen(const QString& title, const QString& filter, const Chosen& chosen);
    /// The suggested name's suffix is the kind of file.
    void askToSave(const QString& title, const QString& suggestedName, const Chosen& chosen);

private:
    QFileDialog* makeDialog(const QString& title, const Chosen& chosen);

    Settings& m_settings;
    QWidget& m_window;
};

} // namespace quarters
