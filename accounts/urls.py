from django.contrib.auth.views import LogoutView
from django.urls import path, register_converter
from django.urls.converters import StringConverter

from accounts.access import before_two_step, personal
from accounts.api import account as account_api
from accounts.api import team as team_api
from accounts.pages import account, entry, provider, team, two_step


class UsernameConverter(StringConverter):
    regex = r"[\w.@+-]+"


register_converter(UsernameConverter, "username")

pages = [
    path("sign-in/", entry.SignIn.as_view(), name="sign-in"),
    path("sign-in/code/", entry.second_step, name="second-step"),
    path("sign-in/provider/", provider.sign_in, name="provider-sign-in"),
    path("sign-in/provider/callback/", provider.callback, name="provider-callback"),
    path("sign-in/provider/join/", provider.join, name="provider-join"),
    path("sign-out/", before_two_step(personal(LogoutView.as_view())), name="sign-out"),
    path("session/", entry.session, name="session"),
    path("setup/<str:code>/", entry.first_account, name="first-account"),
    path("link/<str:code>/", entry.use_link, name="link"),
    path("team/", team.team, name="team"),
    path("team/links/", team.make_link, name="make-link"),
    path("team/links/<uuid:id>/withdraw/", team.withdraw_link, name="withdraw-link"),
    path("team/members/<username:username>/role/", team.set_role, name="set-role"),
    path("team/members/<username:username>/remove/", team.remove_member, name="remove-member"),
    path("team/two-step/", two_step.set_required, name="require-two-step"),
    path("account/", account.account, name="account"),
    path("account/password/", account.change_password, name="change-password"),
    path("account/two-step/", two_step.overview, name="two-step"),
    path("account/two-step/key/", two_step.make_key, name="two-step-key"),
    path("account/two-step/app/", two_step.add_app, name="two-step-app"),
    path("account/two-step/recovery-codes/", two_step.renew_recovery_codes, name="renew-recovery-codes"),
    path("account/two-step/off/", two_step.turn_off, name="two-step-off"),
    path("account/provider/connect/", provider.connect, name="provider-connect"),
    path("account/provider/disconnect/", provider.disconnect, name="provider-disconnect"),
    path("account/tokens/", account.add_token, name="add-token"),
    path("account/tokens/<uuid:id>/rename/", account.rename_token, name="rename-token"),
    path("account/tokens/<uuid:id>/revoke/", account.revoke_token, name="revoke-token"),
]
calls = [
    path("team/", team_api.TeamView.as_view(), name="api-team"),
    path("team/links/", team_api.LinksView.as_view(), name="api-links"),
    path("team/links/<uuid:id>/", team_api.LinkView.as_view(), name="api-link"),
    path("team/members/<username:username>/role/", team_api.RoleView.as_view(), name="api-role"),
    path("team/members/<username:username>/remove/", team_api.RemovalView.as_view(), name="api-removal"),
    path("team/two-step/", team_api.TwoStepRuleView.as_view(), name="api-two-step"),
    path("account/", account_api.AccountView.as_view(), name="api-account"),
    path("account/password/", account_api.PasswordView.as_view(), name="api-password"),
    path("account/tokens/", account_api.TokensView.as_view(), name="api-tokens"),
    path("account/tokens/<uuid:id>/", account_api.TokenView.as_view(), name="api-token"),
    path("account/use-link/", account_api.UseLinkView.as_view(), name="api-use-link"),
]
