"""Starting and stopping the process, its log and its health."""
