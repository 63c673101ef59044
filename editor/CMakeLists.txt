quarters_module(editor_text FOLDERS text LINKS gamecore_engine Qt6::Core)
quarters_module(editor MOC PCH <QtWidgets> FOLDERS document widgets art tools table painter trial importing form .
    LINKS editor_text Qt6::Widgets Qt6::Concurrent)
