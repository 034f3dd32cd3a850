from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out, user_login_failed


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.audit import sign_ins  # needs the models to be loaded

        user_login_failed.connect(sign_ins.record_failure)
        user_logged_out.connect(sign_ins.record_sign_out)
