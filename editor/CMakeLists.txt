quarters_module(shared_text FOLDERS shared/text LINKS gamecore_engine Qt6::Core)
quarters_module(editor MOC PCH <QtWidgets>
    FOLDERS shared/widgets shared/search document art tools table sentences painter trial solving
        importing form timeline kinds parts .
    LINKS shared_text gamecore_solver Qt6::Widgets Qt6::Concurrent)
